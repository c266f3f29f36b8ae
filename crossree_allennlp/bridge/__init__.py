"""Runs the unmodified AllenNLP 2.10.1 wheels on current libraries. docs/bridge.md lists the fixes.

`hook` applies each fix as the AllenNLP module that needs it is imported. That is in the middle of
AllenNLP's own import, so no module here imports AllenNLP at its top.
"""
