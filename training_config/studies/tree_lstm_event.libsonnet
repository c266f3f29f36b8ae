// The config that the grids of Lu et al. (2020) train. They set its structure and its languages.
local crossree = import '../crossree.libsonnet';

crossree.structure_transfer {
  local data = self.chosen.data,
  structure:: 'tree_lstm',
  // On the sample too, a test is the test split: a supervised run learns from the rest.
  test_data_path: if data.test != [] then data.test,
  notes+:: data.notes,
  trainer+: { callbacks+: [{ type: 'count_mentions' }] },
}
