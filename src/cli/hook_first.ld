SECTIONS {
  .text.hook : {
  }
} INSERT BEFORE .text;
