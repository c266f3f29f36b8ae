// GATE+CCCAR for relations on ACE 2005, with the settings of Nguyen et al. (2021).
local crossree = import 'crossree.libsonnet';

crossree.paper {
  task:: 'relations',
  source:: 'en',
  target:: 'ar',
}
