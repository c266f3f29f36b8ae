// Event triggers from LaBSE and XLM-R large together. Their lower layers are frozen, so a CPU can train it.
(import '../training_config/triggers.jsonnet') {
  ensemble:: ['FacebookAI/xlm-roberta-large'],
}
