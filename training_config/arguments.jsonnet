// Arguments of given triggers, among given entities, on your own documents.
local crossree = import 'crossree.libsonnet';

crossree.general {
  task:: 'arguments',
  fewest_epochs:: 6,
}
