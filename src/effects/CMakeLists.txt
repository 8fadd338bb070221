ambit_layer(effects USES base catalog languages machine shell LIBRARIES re2)
