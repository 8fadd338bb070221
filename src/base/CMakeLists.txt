ambit_layer(base LIBRARIES yaml md)
