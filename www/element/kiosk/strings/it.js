export default {
  aim: "Chiudi una pietra tra due delle tue per catturarla. Vince chi ne cattura di più.",
  reset: "Ricomincia",
  language: "Lingua",
  invitation: "Tocca per giocare",
};
