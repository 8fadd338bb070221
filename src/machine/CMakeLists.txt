ambit_layer(machine USES base LIBRARIES md z)
