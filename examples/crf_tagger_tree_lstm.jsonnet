// The stock crf_tagger with the Tree-LSTM.
(import 'crf_tagger_gate.jsonnet') {
  tree_encoder:: { type: 'tree_lstm', hidden_dim: 32, dropout: 0.1 },
}
