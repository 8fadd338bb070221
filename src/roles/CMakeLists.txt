ambit_layer(roles USES base policy settings hosts)
