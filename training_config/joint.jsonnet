// Entities, triggers, relations, arguments, coreference and event attributes from raw text, as far as your own
// documents have them.
local crossree = import 'crossree.libsonnet';

crossree.general {
  task:: ['entities', 'triggers', 'relations', 'arguments', 'coreference', 'attributes'],
  steps:: 800,
  fewest_epochs:: 2,
}
