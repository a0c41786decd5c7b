export default {
  aim: "Trap a stone between two of yours to capture it. Capture more to win.",
  reset: "Start again",
  language: "Language",
  invitation: "Touch to play",
};
