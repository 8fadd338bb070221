ambit_layer(shell USES base)
