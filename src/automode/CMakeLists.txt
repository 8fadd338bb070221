ambit_layer(automode USES base hosts policy settings)
