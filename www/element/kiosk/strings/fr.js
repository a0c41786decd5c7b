export default {
  aim: "Encadrez un pion adverse pour le capturer. Capturez-en plus pour gagner.",
  reset: "Rejouer",
  language: "Langue",
  invitation: "Touchez pour jouer",
};
