// BERT-CRF+CCCAR for event triggers on ACE 2005, with the settings of Nguyen et al. (2021).
local crossree = import 'crossree.libsonnet';

crossree.paper {
  task:: 'triggers',
  source:: 'en',
  target:: 'ar',
}
