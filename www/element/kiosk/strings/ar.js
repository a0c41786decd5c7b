export default {
  aim: "احصر حجر الخصم بين حجرين لك لتأسره. يفوز من يأسر أكثر.",
  reset: "ابدأ من جديد",
  language: "اللغة",
  invitation: "المس لتلعب",
};
