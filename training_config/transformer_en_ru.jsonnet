// The Transformer from English ERE to Russian AIDA, with the settings of Lu et al. (2020).
local crossree = import 'crossree.libsonnet';

crossree.structure_transfer {
  structure:: 'transformer',
  source:: 'en',
  target:: 'ru',
}
