// The stock crf_tagger with the GATE layer. The indexer carries the trees, and the embedder holds the layer.
(import 'crf_tagger_ace.jsonnet') {
  tree_encoder:: { type: 'gate', hidden_dim: 32, feedforward_dim: 64, dropout: 0.1 },

  dataset_reader+: { token_indexers: { tokens: { type: 'with_syntax', words: { type: 'single_id' } } } },
  model+: {
    text_field_embedder: {
      token_embedders: {
        tokens: { type: 'encoded', words: { type: 'embedding', embedding_dim: 32 }, encoder: $.tree_encoder },
      },
    },
    encoder: { type: 'pass_through', input_dim: $.tree_encoder.hidden_dim },
  },
}
