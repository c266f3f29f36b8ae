// GATE+CCCAR for event arguments on ACE 2005, with the settings of Nguyen et al. (2021).
local crossree = import 'crossree.libsonnet';

crossree.paper {
  task:: 'arguments',
  source:: 'en',
  target:: 'ar',
}
