// Figure 3 of the structure-transfer paper: a supervised Bi-LSTM against transfer with no target labels.
// `crossree plot curves` draws it.
(import 'structure_table5.jsonnet') {
  supervised: { structures: ['bi_lstm'] },
  fractions: [0.1, 0.2, 0.4, 0.6, 0.8, 1],
  precision_and_recall: false,
}
