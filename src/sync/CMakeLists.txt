ambit_layer(sync USES base catalog effects hosts machine policy settings)
