"Board":
  supported_formats:
  - {width: 640, height: 480, frame_rates: [10]}
  frames: {path: "/run/frames/"}
  model: "rendered board"
