ambit_layer(automode USES base hosts judge policy settings)
