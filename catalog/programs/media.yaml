# Audio, video and image tools.

.in-place: &in-place {other-options: harmless, operands: edit...}

# Every operand of ffmpeg is an output, so an option's value is harmless only because it reads as a local name.
ffmpeg:
  does: nothing
  other-options: harmless
  syntax: single-dash
  flags: -y -n -itsoffset -ignore_unknown -id3v2_version
  values: >-
    -ss -to -t -r -vf -af -filter_complex -lavfi -map -metadata -loglevel -pix_fmt -crf -preset -ar -ac -c -c:v -c:a
    -c:s -vcodec -acodec -b:v -b:a -q:v -q:a -frames:v -vframes -movflags -s -v -threads -hls_base_url
  options:
    -i: source
    -f: text
    -passlogfile -vstats_file -hls_segment_filename -segment_list -progress: write
    -attach -filter_complex_script: print
  operands: destination...
  when:
    - {if: -f=x11grab -f=avfoundation -f=v4l2 -f=alsa -f=pulse -f=gdigrab -f=kmsgrab, also: system-read}
    - {if: OPERAND2, operands: write... destination}
  pass:
    - ffmpeg -y -i docs/demo.mov -vf scale=640:-1 -c:v libx264 build/demo.mp4
    - ffmpeg -i docs/demo.mov -f null -
  stop:
    - ffmpeg -i docs/demo.mov ~/demo.mp4
    - "ffmpeg -i docs/demo.mov -f flv rtmp://live.example.com/app"
    - ffmpeg -i docs/demo.mov ~/demo.mp4 build/demo.webm

ffprobe mediainfo soxi identify:
  other-options: harmless
  syntax: single-dash
  flags: -verbose
  values: -v -of -print_format -output_format -show_entries -select_streams -format
  options: {-o --LogFile -write: write}
  operands: read...
  pass: [ffprobe -v error -show_entries format=duration docs/demo.mov, "identify -format '%w' docs/logo.png"]
  stop: [ffprobe -o ~/probe.json docs/demo.mov]

convert composite montage compare: &convert
  other-options: harmless
  syntax: single-dash
  values: -resize -crop -geometry -gravity -quality -density -background -fill -format -size -metric -draw
  options: {-write +write: write, -script -process: unknown, -font: text}
  operands: print... write
  # A format prefix or a list file hides the path behind it.
  when: [{if: "*:/* *:~* *:..* @* msl:* text:* *@/*", also: unknown}]
  pass: [convert docs/logo.png -resize 50% build/logo.png]
  stop: [convert docs/logo.png ~/logo.jpg]

mogrify: &mogrify
  <<: *convert
  options: {-path -write: write, -script -process: unknown, -font: text}
  operands: edit...
  pass: [mogrify -resize 50% docs/logo.png]
  stop: [mogrify -resize 50% ~/Documents/photo.png]

magick gm:
  other-options: harmless
  syntax: single-dash
  does: nothing
  options: {-write +write: write, -script -process: unknown, -font: text}
  commands:
    identify: {operands: read...}
    mogrify: *mogrify
    conjure import display batch: unknown
    "*": *convert
  pass: [magick docs/logo.png -resize 64x64 build/icon.png, magick identify docs/logo.png]
  stop: [magick mogrify -strip ~/Documents/photo.png]

optipng oxipng pngquant jpegoptim gifsicle:
  <<: *in-place
  options: {--output --out --dir --dest: write, -o: write}
  pass: [oxipng --strip safe docs/logo.png]
  stop: [jpegoptim ~/Documents/photo.jpg]

cwebp dwebp gif2webp rsvg-convert inkscape gifski:
  other-options: harmless
  syntax: single-dash
  options: {-o --output --export-filename: write, --actions --shell: unknown}
  operands: print...
  when: [{if: --export-overwrite, operands: edit...}]
  pass: [cwebp -q 80 docs/logo.png -o build/logo.webp]
  stop: [rsvg-convert docs/logo.svg -o ~/logo.png]

sips:
  other-options: harmless
  options: {-o --out: write}
  operands: edit...
  when: [{if: -o -g --getProperty, operands: read...}]
  pass: [sips -g pixelWidth ~/Documents/photo.png, sips -Z 512 docs/logo.png --out build/logo.png]
  stop: [sips -Z 512 ~/Documents/photo.png]

# An argument such as `-Artist=Ada` rewrites the file, so only the options that merely report are listed.
exiftool:
  syntax: single-dash
  flags: -a -s -s3 -S -G -G1 -g -j -json -csv -n -r -q -u -ver -overwrite_original -overwrite_original_in_place
  values: -ext
  options: {-all: text}
  operands: print...
  when: [{if: -all -overwrite_original -overwrite_original_in_place, operands: edit...}]
  pass: [exiftool -j docs/logo.png]
  stop: [exiftool -all= -overwrite_original ~/Documents/photo.jpg]

sox lame flac oggenc opusenc:
  <<: *in-place
  options: {-o --output: write}
  when: [{if: --i --info, operands: read...}, {if: --delete-input-file, operands: delete...}]
  pass: [sox docs/voice.wav build/voice.flac rate 16k]
  stop: [lame docs/voice.wav ~/voice.mp3]

yt-dlp youtube-dl:
  does: write network-read
  other-options: harmless
  values: -f --format --audio-format --sub-langs -S
  options:
    -o --output -P --paths --download-archive: write
    --exec --exec-before-download --netrc-cmd: shell
    --cookies: upload
    --cookies-from-browser --downloader --external-downloader --ffmpeg-location --config-locations: unknown
    -a --batch-file --print-to-file --plugin-dirs --use-postprocessor: unknown
  operands: url...
  when: [{if: -U --update --update-to, also: external-write}]
  pass: ["yt-dlp --skip-download --write-subs https://example.com/talk"]
  stop: ["yt-dlp -P ~/Videos https://example.com/talk"]
