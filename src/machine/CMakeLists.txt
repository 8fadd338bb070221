ambit_layer(machine USES base)
