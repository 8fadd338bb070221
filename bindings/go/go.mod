module ambit

go 1.19
