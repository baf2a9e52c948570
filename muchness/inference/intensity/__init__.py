"""How strong adjectives are: Cocos et al. (2018), and the best method."""
