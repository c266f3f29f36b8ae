// A starter model for news: entities, events with arguments, and relations, from three public corpora.
// CROSSREE_DATA holds the directories that `crossree download NAME -o DATA/NAME` writes.
local joint = import 'joint.jsonnet';

joint {
  corpora:: ['m2e2', 'crossre', 'minion'],
  label_map::
    local directory = std.split(std.thisFile, '/')[:std.length(std.split(std.thisFile, '/')) - 1];
    if self.chosen.data.reader == 'documents' && self.chosen.data.train != [] then
      std.join('/', directory + ['news_labels.json']),
}
