ambit_layer(hosts USES base machine settings)
