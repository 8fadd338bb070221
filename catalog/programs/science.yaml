# Cluster schedulers and bioinformatics tools.

squeue sinfo sacct sstat sprio sshare seff qstat bjobs bqueues:
  other-options: harmless
  does: network-read
  pass: [squeue -u dev, sacct -j 42 --format JobID]
  stop: [sinfo > ~/nodes.txt]

sbatch srun salloc qsub bsub:
  other-options: harmless
  does: network-execute
  when: [{if: --test-only, instead: network-read}]
  pass: [sbatch --test-only job.sh]
  stop: [sbatch job.sh]

scancel qdel bkill scontrol:
  other-options: harmless
  does: network-write
  commands: {show ping: network-read, "*": network-write}
  pass: [scontrol show job 42]
  stop: [scancel 42]

samtools bcftools bedtools seqkit seqtk:
  other-options: harmless
  values: -@ --threads -r --regions -f -F -q -i --include -e --exclude -O --output-type -s
  options: {-o --output --out-file: write}
  commands:
    view stats flagstat idxstats depth coverage query head sort intersect seq quickcheck: {operands: print...}
    mpileup norm: {operands: print...}
    index faidx: {operands: edit text...}
  pass: [samtools view -c data/reads.bam]
  stop: [bcftools view -o ~/calls.vcf data/calls.bcf]

gnuplot:
  does: build
  flags: -p --persist -d --default-settings
  operands: run...
  when: [{unless: OPERAND, also: unknown}]
  pass: [gnuplot scripts/plot.gp]
  stop: [gnuplot ~/plot.gp]
  unknown: [echo 'plot x' | gnuplot]
