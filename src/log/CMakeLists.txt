ambit_layer(log USES base machine policy)
