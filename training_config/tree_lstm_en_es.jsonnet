// The Tree-LSTM from English to Spanish ERE, with the settings of Lu et al. (2020).
local crossree = import 'crossree.libsonnet';

crossree.structure_transfer {
  structure:: 'tree_lstm',
  source:: 'en',
  target:: 'es',
}
