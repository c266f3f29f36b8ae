// The CCCAR paper (Nguyen et al., 2021): every layer of the encoder, fine-tuned.
// docs/methods.md lists each departure from the paper, with the paper's value.
local extraction = import 'extraction.libsonnet';

extraction {
  local config = self,
  prefers:: 'ace',
  // At the paper's weight, the class alignment makes the model label far too much of the target text.
  class_scale:: if config.classifiesPairs then 0.03 else 0.1,
  // A tagger transfers worse after longer training, so its epochs come nearest to `trainer.steps`.
  epochs:: if config.classifiesPairs then 10,
  // Stanza tokenizes even where no trees are needed, as it splits off Arabic clitics.
  annotator:: { type: 'stanza' },

  gate_lr:: 2e-4,
  gate+:: { dropout: 0.1, mention_type_dim: if config.classifiesPairs then 30 else 0 },
  head+:: if config.classifiesPairs then { order_dim: 128, type_dim: 128, with_sentence: false, none_margin: 1 } else {},
  trainer+: {
    steps: 800,
    epoch_range: [2, 10],
    optimizer+: {
      parameter_groups:
        [[['^embedder\\.'], { lr: config.chosen.encoder_lr, fused: true }]]
        + if 'encoder' in config.model then [[['^encoder\\.'], { lr: config.gate_lr, fused: true }]] else [],
    },
  },
}
