// From a method's name to its alignments.
local variables = import 'variables.libsonnet';

local upos = { type: 'word_category', category: 'upos' };
local deprels = upos { category: 'deprels' };
local unfiltered = { context_filter: false };
local selfTaughtPairs = { type: 'self_training' };
local selfTaughtTags = selfTaughtPairs { per_sentence: true };

// A method is a list of alignments, or such a list for each task. Those after `cccar` are the paper's ablations.
local methodsOf(class) = {
  source_only: [],
  self_training: {
    entities: [selfTaughtTags],
    triggers: [selfTaughtTags { sharing: 0.7, temperature: 0.7 }],
    relations: [selfTaughtPairs],
    arguments: [selfTaughtPairs],
  },
  distillation: {
    entities: [self.triggers[0] { min_span_score: 0.4 }],
    triggers: [{ type: 'distillation', per_sentence: true }],
    relations: [{ type: 'distillation' }],
    arguments: self.relations,
  },
  ladv: [{ type: 'language_adversarial' }],
  cccar: [class, upos, deprels],
  cccar_no_class: [upos, deprels],
  cccar_fixed_coefficient: [class { coefficient: 0.2 }, upos, deprels],
  cccar_no_upos: [class, deprels],
  cccar_no_deprels: [class, upos],
  cccar_no_word_category: [class],
  cccar_no_context_filter: [class, upos + unfiltered, deprels + unfiltered],
};

function(method, classScale=1)
  local methods = methodsOf({ type: 'class', scale: classScale });
  if variables.text('METHOD_FILE') != null then std.parseJson(variables.text('METHOD_FILE'))
  else if std.objectHas(methods, method) then methods[method]
  else error 'unknown method "%s"; CROSSREE_METHOD is one of %s, or the path of a Jsonnet list of alignments'
             % [method, std.join(', ', std.objectFields(methods))]
