// Some apps escape the "#" of a link, once or more, which makes its fragment part of the path.
// ES5, so that an old browser gets as far as being told that it is old.
var escaped = /^(.*?)%(?:25)*23(.*)$/.exec(location.pathname);
if (escaped) {
  document.documentElement.hidden = true;
  var fragment = escaped[2].replace(/%(25)*2F/gi, "/");
  location.replace(`${location.origin}${escaped[1]}${location.search}#${fragment}`);
}
