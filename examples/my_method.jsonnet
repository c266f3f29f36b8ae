// A method for CROSSREE_METHOD: the plugin's class alignment, and one from the package my_alignments.
[
  { type: 'class' },
  { type: 'mean_distance', weight: 0.5 },
]
