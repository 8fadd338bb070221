ambit_layer(settings USES base)
