// Event triggers, on your own documents.
local crossree = import 'crossree.libsonnet';

crossree.general {
  task:: 'triggers',
  fewest_epochs:: 2,
  batch_size:: 32,
}
