// A model that learns from the source language, and is aligned with the target language.
local base = import 'base.libsonnet';
local encoders = import 'encoders.libsonnet';
local alignmentsOf = import 'methods.libsonnet';
local variables = import 'variables.libsonnet';

base {
  local config = self,
  local data = config.chosen.data,
  classifiesPairs:: self.task == 'relations' || self.task == 'arguments',
  method:: 'cccar',
  // For `distillation` without CROSSREE_TEACHERS.
  teacher_encoders:: [encoders.labse, if config.chosen.encoder == encoders.labse then encoders.mbert else config.chosen.encoder],
  // Further encoders, whose logits are averaged with those of `encoder`.
  ensemble:: [],
  depth:: 1,
  frozen:: 0,
  head:: self.headOf(self.task),
  headOf(task):: {},
  target_batch_size:: config.chosen.batch_size,
  gate:: { type: 'gate', distance_limits: if config.task == 'arguments' then [1, 1, 1, 1] else [2, 2, 4, 4] },

  class_scale:: 1,
  chosen+:: { method: variables.text('METHOD', if data.isCorrection then 'source_only' else config.method) },
  alignments:: alignmentsOf(config.chosen.method, config.class_scale),
  label_map:: null,
  unsupportedVariables:: [],
  needsTrees:: usesGate,
  notes:: data.notes,
  deviceHints:: {},

  local byTask = std.isObject(config.alignments),
  local alignments =
    if byTask then std.flattenArrays([std.get(config.alignments, task, []) for task in config.tasks]) else config.alignments,
  local isJoint = std.isArray(config.task),
  local usesGate = (isJoint || config.classifiesPairs) && config.gate != null,
  local types = [alignment.type for alignment in alignments if std.isObject(alignment)],
  local usesCategories = std.member(types, 'word_category'),
  local init = variables.text('INIT'),
  local labels = std.prune({
    target_labels_path: variables.text('TARGET_LABELS'),
    label_map_path: variables.text('LABEL_MAP', config.label_map),
    target_labels_sentences: if data.isCorrection then config.correction.sentences,
    target_labels_weight: if data.isCorrection then config.correction.weight,
  }),
  local teachers =
    local paths = variables.text('TEACHERS');
    assert paths == null || std.member(types, 'distillation') : 'CROSSREE_TEACHERS needs CROSSREE_METHOD=distillation';
    if paths != null then { teacher_paths: variables.splitModels(paths) }
    else if std.member(types, 'distillation') then
      assert init == null : 'with CROSSREE_INIT, distillation needs CROSSREE_TEACHERS';
      { teacher_encoders: config.teacher_encoders }
    else {},
  local members = if init == null then std.range(1, std.length(config.ensemble)) else [],
  local memberOf(index) = { model_name: config.ensemble[index - 1], member: index },
  local memberIndexers = { ['member_%d' % index]: config.wordIndexer + memberOf(index) for index in members },
  local syntax = { syntax: { type: 'syntax' } },
  local contextWords = { context_words: { type: 'single_id', namespace: 'context_words', lowercase_tokens: true } },

  // Trees that only an alignment needs are asked of the training data alone.
  validation_dataset_reader: config.reader(memberIndexers + if config.needsTrees then syntax else {}),
  dataset_reader:
    if usesCategories then config.reader(memberIndexers + syntax + contextWords) else config.validation_dataset_reader,
  vocabulary: { max_vocab_size: { context_words: 10000 } },
  // `allennlp train` then takes the model and the readers from the archive.
  [if variables.text('INIT') != null then 'init_archive']: init,
  train_data_path: data.train,
  validation_data_path: if data.dev != [] then data.dev,
  test_data_path: if data.test != [] then data.test,
  evaluate_on_test: true,
  data_loader: {
    type: 'cross_lingual',
    batch_size: config.chosen.batch_size,
    seed: config.chosen.seed,
    target_batch_size: config.target_batch_size,
    source_fraction: variables.number('FRACTION', 1),
    [if alignments != [] then 'target_data_path']: data.unlabelled,
  } + teachers + labels,
  validation_data_loader: { type: 'scoring' },
  model: {
    type: if isJoint then 'joint_extractor' else if config.classifiesPairs then 'gate_classifier' else 'crf_tagger_cccar',
    embedder: {
      type: 'pooled_transformer',
      model_name: config.chosen.encoder,
      depth: config.depth,
      frozen: config.frozen,
    },
    [if members != [] then 'ensemble']: [self.embedder + memberOf(index) for index in members],
    [if usesGate then 'encoder']: config.gate,
    [if isJoint && byTask then 'task_alignments' else 'alignments']:
      if isJoint then config.alignments else alignments,
  } + if isJoint then { [task]: config.headOf(task) for task in config.task } else { head: config.head },
  trainer+: {
    validation_metric: '+f1',
    callbacks: [{ type: 'epoch_summary', notes: config.notes, device_hints: config.deviceHints }],
  },
}
