// Relations between given entities, on your own documents.
local crossree = import 'crossree.libsonnet';

crossree.general {
  task:: 'relations',
}
