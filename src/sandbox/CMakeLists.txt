ambit_layer(sandbox USES base catalog machine effects policy)
