// FMBERT: adapts the encoder to the unlabelled target text. Name the run folder in CROSSREE_ENCODER.
local crossree = import 'crossree.libsonnet';

crossree.fmbert {
  epochs:: 10,
}
