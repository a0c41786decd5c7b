export default {
  aim: "Encadrez un pion adverse pour le capturer. Qui en capture le plus gagne.",
  reset: "Rejouer",
  language: "Langue",
  invitation: "Touchez pour jouer",
};
