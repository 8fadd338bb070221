ambit_layer(hosts USES base machine settings shell LIBRARIES re2)
