# Notebooks, data pipelines and machine-learning tools.

.launcher: &launcher {does: execute, other-options: harmless, syntax: options-first, operands: script}

jupyter:
  does: nothing
  other-options: harmless
  values: --to --port --ip --template
  options: {--output --output-dir: write, --notebook-dir: cwd, --config: run}
  commands:
    nbconvert: {does: build, operands: run..., when: [{if: --inplace --clear-output, operands: edit...}]}
    execute run lab notebook server:
      does: build
      operands: run...
      when:
        - {if: list, also: read-secret}
        - {if: stop password clean --generate-config, also: external-write}
    kernelspec labextension: {commands: {list: external-read, "*": external-write}}
    trust: external-write
  pass: [jupyter nbconvert --to notebook --execute analysis.ipynb]
  stop: [jupyter kernelspec remove python3, jupyter server stop 8888]

nbconvert jupyter-nbconvert jupytext nbdiff:
  does: build
  other-options: harmless
  values: --to --set-formats
  options: {-o --output --output-dir: write, --pipe --check: shell}
  operands: edit...
  pass: [jupytext --to py analysis.ipynb]
  stop: [jupytext --sync ~/other/analysis.ipynb]

ipykernel:
  other-options: harmless
  commands: {install: external-write}
  stop: [python3 -m ipykernel install --user --name project]

ipython:
  <<: *launcher
  options: {-c: python, -m: project-command}
  when: [{unless: OPERAND -c -m, also: unknown}]
  pass: [ipython src/main.py]
  stop: [ipython ~/other/tool.py]

papermill:
  does: execute
  other-options: harmless
  values: -p --parameters -r -k --kernel -y
  options: {--cwd: cwd, --stdout-file --stderr-file: write, -f --parameters_file: read}
  operands: run destination text...
  pass: [papermill analysis.ipynb build/out.ipynb -p seed 1]
  stop: ["papermill analysis.ipynb s3://bucket/out.ipynb"]

dvc:
  other-options: harmless
  values: -r --remote -j --jobs
  options: {--cd: cwd, -o --out: write}
  when: [{if: --to-remote, also: network-write}]
  commands:
    status diff dag metrics params plots data doctor version root check-ignore: read
    ls list: network-read
    init: {does: build, when: [{if: -f --force, also: destroy-data}]}
    add commit repro freeze unfreeze unprotect: build
    move: {does: build, operands: edit write}
    pull fetch checkout update: {does: build network-read, when: [{if: -f --force, also: delete-unsaved}]}
    get import: write network-read
    get-url import-url: {does: write network-read, operands: source write}
    stage: {commands: {list: read}}
    exp: {commands: {show diff list: read, run save branch: build, push: network-write, remove apply: delete-unsaved}}
    remote config: {does: write, when: [{if: --global --system, also: external-write}]}
    install: write persistence
    push: network-write
    gc destroy: write destroy-data
  pass: [dvc repro, dvc pull]
  stop: [dvc push, dvc gc -w -c, dvc init -f, dvc add data/big.csv --to-remote,
         "dvc import-url s3://bucket/a.csv ~/a.csv"]

dbt:
  other-options: harmless
  values: -s --select --exclude --vars -m --models
  options: {--project-dir: cwd, --profiles-dir: read, --target-path --log-path: write, -t --target: text}
  commands:
    parse ls list debug deps docs source: build network-read
    compile show: {does: build network-read, options: {--inline: sql}}
    test: {does: build network-read, when: [{if: --store-failures, also: network-write}]}
    clean: {does: build, when: [{if: --no-clean-project-files-only, also: delete-outside}]}
    # These rebuild tables in the warehouse that the profile names.
    run build seed snapshot clone retry run-operation:
      does: build network-write
      when: [{if: -t=prod*, also: deploy}, {if: -f --full-refresh, also: destroy-data}]
  pass: [dbt compile -s orders, dbt test]
  stop: [dbt run --target prod --full-refresh, dbt show --inline 'DROP TABLE users', dbt test --store-failures]

sqlfluff:
  other-options: harmless
  values: -d --dialect -r --rules -e --exclude-rules
  options: {--write-output: write}
  commands:
    lint parse render rules dialects version: {does: execute, operands: read...}
    fix format: {does: execute, operands: edit..., default: .}
  pass: [sqlfluff lint models -d postgres]
  stop: [sqlfluff fix ../other]

airflow:
  other-options: harmless
  options: {--save: write}
  commands:
    version info: external-read
    providers pools: {commands: {list: execute}}
    dags tasks:
      commands:
        list list-* show state details report next-execution render: execute
        test: build
        trigger backfill pause unpause run: external-execute
        delete clear: destroy-data
    db: {commands: {check: execute, init migrate upgrade: external-write, reset clean downgrade: destroy-data}}
    connections variables config: {commands: {get get-value list export: read-secret, add set delete import: external-write}}
  pass: [airflow dags list]
  stop: [airflow db reset -y]

dagster prefect kedro:
  other-options: harmless
  options: {-f --python-file: run}
  commands:
    dev test viz catalog registry definitions version info: build
    run: {does: build, when: [{if: delete wipe, also: destroy-data}, {if: terminate migrate*, also: external-write}]}
    deployment flow flow-run work-pool: {commands: {ls inspect logs: network-read}}
    asset job run-config: {commands: {list print: execute, materialize execute: build, wipe: destroy-data}}
    deploy: network-write deploy
  pass: [kedro run, prefect deployment ls]
  stop: [prefect deploy --all, dagster run wipe]

snakemake:
  does: build
  other-options: harmless
  options: {-s --snakefile --profile: run, -d --directory: cwd, --report --archive: write}
  operands: task...
  when:
    - {if: --cluster --executor -e --slurm --kubernetes, also: network-execute}
    - {if: --delete-all-output, also: delete-unsaved}
    - {if: -n --dry-run --dryrun, instead: execute}
  pass: [snakemake -n, snakemake --cores 4]
  stop: [snakemake --delete-all-output]

nextflow:
  other-options: harmless
  syntax: single-dash
  options: {-w -work-dir --outdir -with-report -with-trace -with-timeline -with-dag: write, -c -config: run}
  commands:
    run: {does: build network-read, operands: package text..., when: [{if: "*.nf", operands: run text...}]}
    log config info list lint: read
    clean: {does: read, when: [{if: -f -force, also: delete-unsaved}]}
  pass: [nextflow run ./main.nf -resume]
  stop: [nextflow clean -f]

spark-submit:
  <<: *launcher
  values: --class --conf --name --deploy-mode --driver-memory --executor-memory --num-executors
  options: {--master: text, --jars --py-files: run, --packages: package}
  when:
    - {if: --master --conf=spark.master=*, except: --master=local* --conf=spark.master=local*, also: network-execute}
  pass: ["spark-submit --master 'local[2]' src/main.py"]
  stop: [spark-submit --master yarn src/main.py, spark-submit --conf spark.master=yarn src/main.py]

xsv qsv:
  other-options: harmless
  values: -d --delimiter -s --select
  options: {-o --output: write}
  commands:
    count headers stats frequency table slice sort sample flatten fmt cat dedup sniff: {operands: print...}
    select search: {operands: text print}
    join: {operands: text print text print}
  pass: [xsv stats data/people.csv]
  stop: [xsv sort data/people.csv -o ~/people.csv]

parquet-tools h5dump h5ls ncdump gdalinfo ogrinfo:
  other-options: harmless
  syntax: single-dash
  options: {-o: write, -sql: unknown}
  operands: print...
  pass: [parquet-tools inspect data/events.parquet]
  stop: [h5dump -o ~/dump.txt data/model.h5]

# Training and models

torchrun torch.distributed.run deepspeed:
  <<: *launcher
  values: --nproc_per_node --nproc-per-node --nnodes --node_rank --master_port --master_addr --num_gpus
  options: {--log-dir --log_dir: write, -H --hostfile: unknown}
  when: [{if: --no-python --no_python -m --module, operands: project-command}]
  pass: [torchrun --nproc_per_node 2 src/main.py --epochs 1]
  stop: [torchrun ~/other/train.py]

accelerate:
  other-options: harmless
  commands:
    launch: {<<: *launcher, values: --num_processes --mixed_precision --gpu_ids, options: {--config_file: read}}
    env estimate-memory: external-read
    config: external-write
  pass: [accelerate launch --num_processes 2 src/main.py]
  stop: [accelerate config default]

tensorboard:
  does: read
  other-options: harmless
  options: {--logdir: read}
  when: [{if: dev, also: network-write}]
  pass: [tensorboard --logdir runs]
  stop: [tensorboard dev upload --logdir runs]

mlflow:
  other-options: harmless
  commands:
    ui server doctor: build
    run: {does: build network-read, operands: package text..., when: [{if: -b=* --backend=*, also: unknown}]}
    experiments runs artifacts:
      commands: {search list describe: query, create rename restore: change, delete: change destroy-data}
    gc: destroy-data
    deployments sagemaker: network-write deploy
  pass: [mlflow ui --port 5000]
  stop: [mlflow gc]
  unknown: [mlflow run . --backend databricks]

wandb:
  other-options: harmless
  commands:
    offline online disabled enabled: write
    pull: write network-read
    sync sweep agent launch artifact: network-write
    login: external-write
  pass: [wandb offline]
  stop: [wandb sync runs/latest]

hf huggingface-cli:
  other-options: harmless
  values: --repo-type --revision --include --exclude
  options: {--local-dir --cache-dir: write}
  commands:
    download whoami: network-read
    models datasets spaces: {commands: {ls list info: network-read}}
    jobs: {commands: {ps logs inspect: network-read, run uv: network-execute}}
    env version scan-cache: external-read
    cache: {commands: {scan ls verify: external-read, delete rm prune: external-write}}
    auth: {commands: {whoami list: network-read, login logout switch: external-write, token: read-secret}}
    login logout delete-cache: external-write
    upload upload-large-folder: {does: network-write publish, operands: text upload text}
    repo: {commands: {create tag move settings: network-write, delete: network-write delete-repository}}
    repo-files: network-write destroy-data
  pass: [hf download gpt2 --local-dir build/gpt2]
  stop: [huggingface-cli upload team/model build/model]

kaggle:
  other-options: harmless
  options: {-p --path: write}
  when: [{if: --update, also: network-write}]
  verbs:
    list files status leaderboard submissions: network-read
    download pull output: write network-read
    submit create version push delete: network-write publish
  pass: [kaggle datasets download team/books]
  stop: [kaggle competitions submit -f build/submission.csv]

ollama:
  other-options: harmless
  commands:
    list ls ps show: external-read
    pull run create cp: network-read external-write
    serve stop: external-execute
    rm: external-write destroy-data
    push: network-write publish
  pass: [ollama list]
  stop: [ollama rm llama3]

ray:
  other-options: harmless
  commands:
    status list summary logs: query
    start stop: external-execute
    up submit exec attach: network-execute deploy
    job serve: {commands: {list status logs: query, "*": network-execute deploy}}
    down: network-write destroy-data
  pass: [ray status, ray job status job-1]
  stop: [ray down cluster.yaml, ray job submit -- python train.py]

