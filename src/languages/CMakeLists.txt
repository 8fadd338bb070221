ambit_layer(languages USES base)
