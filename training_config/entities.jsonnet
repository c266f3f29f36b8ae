// Entity mentions, on your own documents.
local crossree = import 'crossree.libsonnet';

crossree.general {
  task:: 'entities',
}
