// Runs as soon as the body is there. In a browser that `gate.js` has turned away there is no game.
if ("battleship" in window) /** @type {{paint: () => void}} */ (window.battleship).paint();
