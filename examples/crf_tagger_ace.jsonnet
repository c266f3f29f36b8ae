// The stock crf_tagger, on entities from the `ace` reader. Without CROSSREE_ACE, it reads the invented sample.
local data(split) = { corpus: std.extVar('CROSSREE_ACE'), lang: 'en', split: split };

{
  dataset_reader: { type: 'ace', task: 'entities' },
  train_data_path: data('train'),
  validation_data_path: data('dev'),
  model: {
    type: 'crf_tagger',
    label_encoding: 'BIO',
    text_field_embedder: { token_embedders: { tokens: { type: 'embedding', embedding_dim: 32 } } },
    encoder: { type: 'lstm', input_size: 32, hidden_size: 32, bidirectional: true },
  },
  data_loader: { batch_size: 16, shuffle: true },
  trainer: { num_epochs: 5, optimizer: { type: 'adam', lr: 0.02 }, validation_metric: '+f1-measure-overall' },
}
