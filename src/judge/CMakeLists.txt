ambit_layer(judge USES base policy)
