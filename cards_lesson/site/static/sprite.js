// The build puts the pictures of the cards here.
export default "";
