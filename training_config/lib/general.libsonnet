// The project's own settings, in two presets. docs/methods.md has the reasons.
local encoders = import 'encoders.libsonnet';
local extraction = import 'extraction.libsonnet';
local variables = import 'variables.libsonnet';

extraction {
  local config = self,
  preset:: 'fast',
  local preset = variables.text('PRESET', config.preset),
  local byPreset(fast, accurate) =
    assert preset == 'fast' || preset == 'accurate' : 'CROSSREE_PRESET must be fast or accurate, not "%s"' % preset;
    if preset == 'fast' then fast else accurate,
  local defaultEncoder = if config.task == 'triggers' then encoders.labse else byPreset(encoders.mbert, encoders.xlmr_large),
  local memberCount = 1 + if 'ensemble' in config.model then std.length(config.ensemble) else 0,
  local isLabseAlone = config.chosen.encoder == encoders.labse && memberCount == 1,
  local hasPairs = std.member(config.tasks, 'relations') || std.member(config.tasks, 'arguments'),
  // A student of these tasks reads more target text. Its teachers' soft labels lower its recall, hence its margin.
  local isStudent = config.chosen.method == 'distillation' && std.member(['entities', 'triggers', 'relations'], config.task),

  // Self-training lowers a tagger's precision, and its F1 in some languages.
  method:: byPreset(if config.classifiesPairs then 'self_training' else 'source_only', 'source_only'),
  encoder:: defaultEncoder,
  // An encoder that the user names is used alone.
  ensemble:: byPreset(
    [],
    if variables.text('ENCODER') != null || self.encoder != defaultEncoder then []
    else if self.task == 'triggers' then [encoders.xlmr_large]
    else if self.task == 'entities' then [encoders.labse, encoders.mbert]
    else [],
  ),
  depth:: byPreset(2 / 3, 1),
  frozen:: byPreset(if isStudent && self.task != 'triggers' then 1 / 2 else 3 / 4, 0),
  encoder_lr:: byPreset(1e-4, if isLabseAlone then 4e-5 else 2e-5),
  markers:: byPreset(null, if config.classifiesPairs then 'heads'),
  batch_size:: byPreset(16, 32),
  target_batch_size:: if isStudent then config.chosen.batch_size else 8,
  // Unless they are set, the epochs come nearest to `steps`, so that a small corpus is learned too.
  epochs:: null,
  steps:: byPreset(300, if hasPairs then 1400 else 600),
  fewest_epochs:: byPreset(5, 2),
  // A step trains one member of an ensemble.
  trainer+: { steps: config.steps * memberCount, epoch_range: [config.fewest_epochs * memberCount, 30 * memberCount] },
  gate:: null,
  link_coverage:: 0.97,
  reader(indexers):: super.reader(indexers) + {
    link_coverage: config.link_coverage,
    [if config.markers != null then 'markers']: config.markers,
  },
  notes:: super.notes + { preset: preset },
  deviceHints:: byPreset(
    { cuda: 'With a GPU, CROSSREE_PRESET=accurate trains all layers of the encoder, and for most tasks uses a larger one, or several.' },
    { cpu: 'The preset accurate is meant for a GPU. On a CPU it takes many hours; CROSSREE_PRESET=fast takes minutes.' },
  ),
  // A tagger that learned from words breaks a span of single characters into pieces.
  plainAnnotator::
    if std.member(self.tasks, 'entities') || std.member(self.tasks, 'triggers')
    then { type: 'rules', chinese_words: true },
  // Names hold hyphens and initials, which raw text's tokens split where a corpus's may not.
  dataset_reader+: if std.member(self.tasks, 'entities') then { also_rule_tokens: true } else {},
  model+: { embedder+: { int8_embeddings: true, weigh_pieces: std.member(config.tasks, 'triggers') } },
  headOf(task):: {
    entities: {},
    // LaBSE's recall holds in a new language, so a margin does not help its triggers.
    triggers: { none_margin: if config.task == 'triggers' && isLabseAlone && !isStudent then 0 else 1 },
    relations: {
      pooling: 'mean',
      with_sentence: false,
      type_dim: 128,
      order_dim: 128,
      product_dim: 256,
      hidden_dims: [256],
      span_dropout: 0.3,
      none_margin: if isStudent then 1 else 0.5,
    },
    arguments: self.relations,
    coreference: self.relations { none_margin: 0 },
    attributes: { type: 'attributes', pooling: 'mean', with_sentence: false, hidden_dims: [256] },
  }[task],
}
